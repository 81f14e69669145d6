# Each engine is one source file, compiled once for each instruction set. src/search/isa.c checks
# the CPU for the same features.
set(NINEFOLD_KERNEL_OBJECTS "")

function(add_batch_kernel name lanes)
  add_library(batch_${name} OBJECT ${PROJECT_SOURCE_DIR}/src/search/batch/batch.c)
  target_link_libraries(batch_${name} PRIVATE ninefold_internal)
  target_compile_definitions(batch_${name} PRIVATE NF_BATCH_ENGINE=nf_batch_${name} NF_LANES=${lanes})
  target_compile_options(batch_${name} PRIVATE ${ARGN})
endfunction()

function(add_kernels name lanes)
  add_batch_kernel(${name} ${lanes} ${ARGN})
  add_library(single_${name} OBJECT ${PROJECT_SOURCE_DIR}/src/search/single/single.c)
  target_link_libraries(single_${name} PRIVATE ninefold_internal)
  target_compile_definitions(single_${name} PRIVATE NF_SINGLE_ENGINE=nf_single_${name})
  target_compile_options(single_${name} PRIVATE ${ARGN})
  set(NINEFOLD_KERNEL_OBJECTS ${NINEFOLD_KERNEL_OBJECTS}
      $<TARGET_OBJECTS:batch_${name}> $<TARGET_OBJECTS:single_${name}> PARENT_SCOPE)
endfunction()

add_kernels(baseline 128)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  set(avx2_flags -mavx2 -mbmi -mbmi2 -mpopcnt)
  add_kernels(avx2 256 ${avx2_flags})
  add_kernels(avx512 512 ${avx2_flags} -mavx512f -mavx512bw -mavx512dq -mavx512vl)
endif()
