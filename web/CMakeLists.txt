# The 9x9 core as one WebAssembly module. Configure it with `emcmake cmake`.
cmake_minimum_required(VERSION 3.21)
project(ninefold_web LANGUAGES C)
if(NOT EMSCRIPTEN)
  message(FATAL_ERROR "This needs Emscripten: run `emcmake cmake`, or `npm run build`.")
endif()

set(CMAKE_C_STANDARD 11)
set(core ${PROJECT_SOURCE_DIR}/..)
file(GLOB sources CONFIGURE_DEPENDS ${core}/src/grid/*.c ${core}/src/formats/*.c
     ${core}/src/search/*.c ${core}/src/generate/*.c ${core}/src/logic/*.c ${core}/src/logic/*/*.c)
# It needs jansson, and JavaScript gets steps as objects instead.
list(FILTER sources EXCLUDE REGEX "/logic/json\\.c$")

add_executable(ninefold glue.c ${sources} ${core}/src/search/batch/batch.c
               ${core}/src/search/single/single.c ${core}/src/formats/plain/plain.c)
set_target_properties(ninefold PROPERTIES SUFFIX .wasm)
target_include_directories(ninefold PRIVATE ${core}/include ${core}/src ${core}/system)
target_compile_definitions(ninefold PRIVATE _GNU_SOURCE NDEBUG NF_ONLY_9X9 NF_LANES=128
                           NF_BATCH_ENGINE=nf_batch_baseline NF_SINGLE_ENGINE=nf_single_baseline
                           NF_PLAIN_LINES=nf_plain_baseline)
target_compile_options(ninefold PRIVATE -O2 -msimd128 -mbulk-memory -Wno-string-plus-int)
# A standalone module needs none of Emscripten's JavaScript, so one loader serves every host.
# The symbols left undefined are what glue.c imports from src/core.ts.
target_link_options(ninefold PRIVATE -O2 -msimd128 --no-entry -sSTANDALONE_WASM -sWASM_BIGINT
  -sALLOW_MEMORY_GROWTH -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0
  -sEXPORTED_FUNCTIONS=_malloc,_free,_ninefold_version,_ninefold_status_message)
