# A project that uses Ninefold: an installed copy, or with -DNINEFOLD_URL=... one from git.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C)

if(NINEFOLD_URL)
  include(FetchContent)
  FetchContent_Declare(ninefold GIT_REPOSITORY ${NINEFOLD_URL} GIT_TAG main)
  FetchContent_MakeAvailable(ninefold)
else()
  find_package(ninefold 0.1 REQUIRED)
endif()

add_executable(with_shared solve.c)
target_link_libraries(with_shared PRIVATE ninefold::ninefold ninefold::looksay)

add_executable(with_static solve.c)
target_link_libraries(with_static PRIVATE ninefold::ninefold_static ninefold::looksay_static)

add_executable(book book.c)
target_link_libraries(book PRIVATE ninefold::print)
