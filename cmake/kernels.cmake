# Each kernel is one source file, compiled once for each instruction set. src/grid/cpu.h and
# src/grid/canon/canon.c check the CPU for the same features.
set(NINEFOLD_KERNEL_OBJECTS "")

# add_kernel(TARGET SOURCE DEFINITIONS OPTIONS...)
function(add_kernel target source definitions)
  add_library(${target} OBJECT ${PROJECT_SOURCE_DIR}/src/${source})
  target_link_libraries(${target} PRIVATE ninefold_internal)
  target_compile_definitions(${target} PRIVATE ${definitions})
  target_compile_options(${target} PRIVATE ${ARGN})
  set(NINEFOLD_KERNEL_OBJECTS ${NINEFOLD_KERNEL_OBJECTS} $<TARGET_OBJECTS:${target}> PARENT_SCOPE)
endfunction()

macro(add_batch_kernel name lanes)
  add_kernel(batch_${name} search/batch/batch.c "NF_BATCH_ENGINE=nf_batch_${name};NF_LANES=${lanes}" ${ARGN})
endmacro()

macro(add_engines name lanes)
  add_batch_kernel(${name} ${lanes} ${ARGN})
  add_kernel(single_${name} search/single/single.c NF_SINGLE_ENGINE=nf_single_${name} ${ARGN})
endmacro()

add_engines(baseline 128)
add_kernel(plain_baseline formats/plain/plain.c NF_PLAIN_LINES=nf_plain_baseline)
add_kernel(least_baseline grid/canon/least.c NF_LEAST_FORM=nf_least_baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  set(avx2_flags -mavx2 -mbmi -mbmi2 -mpopcnt)
  add_engines(avx2 256 ${avx2_flags})
  add_engines(avx512 512 ${avx2_flags} -mavx512f -mavx512bw -mavx512dq -mavx512vl)
  # AVX-512 is slower here, as each of its stores would straddle two cache lines.
  add_kernel(plain_avx2 formats/plain/plain.c "NF_PLAIN_LINES=nf_plain_avx2;NF_RUN_BYTES=32" ${avx2_flags})
  add_kernel(least_ssse3 grid/canon/least.c NF_LEAST_FORM=nf_least_ssse3 -mssse3)
endif()
