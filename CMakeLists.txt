cmake_minimum_required(VERSION 3.20)
project(featureboost CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# The three libraries are header-only and sit beside the host's own headers, which must not reach
# a WebAssembly build. Each is linked into a folder that holds nothing else.
set(libraries "${CMAKE_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${libraries}")
foreach(header Eigen/Core doctest/doctest.h fast_float/fast_float.h)
  get_filename_component(name "${header}" DIRECTORY)
  find_path(${name}_parent "${header}" PATH_SUFFIXES eigen3 NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK "${${name}_parent}/${name}" "${libraries}/${name}" SYMBOLIC)
endforeach()

add_compile_options(-Wall -Wextra -Wshadow -Werror)
if(EMSCRIPTEN)
  add_compile_options(-O2 -msimd128 -fwasm-exceptions -fno-rtti)
  # Without type names, and with libc++'s leaner std::function, the core is a tenth smaller.
  add_compile_definitions(EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0 _LIBCPP_ABI_OPTIMIZED_FUNCTION)
  add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sTOTAL_STACK=1MB)
  if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4)
    # Turns on Eigen's vector code, for as many registers as the machines under WebAssembly have.
    add_compile_options(-msse2 -DEIGEN_ARCH_DEFAULT_NUMBER_OF_REGISTERS=16)
  endif()
else()
  # A native build is only ever for finding faults.
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS ${sanitizers})
  add_link_options(${sanitizers})
endif()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
add_library(featureboost STATIC ${core_sources})
target_include_directories(featureboost PUBLIC core)
target_include_directories(featureboost SYSTEM PUBLIC "${libraries}")
target_compile_definitions(featureboost PUBLIC EIGEN_NO_DEBUG EIGEN_NO_IO)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/core/*.cpp)
add_executable(core_tests ${test_sources})
target_include_directories(core_tests PRIVATE tests/core)
target_compile_options(core_tests PRIVATE -O1)
target_link_libraries(core_tests featureboost)

if(EMSCRIPTEN)
  target_link_options(core_tests PRIVATE -O1 -sENVIRONMENT=node -sEXIT_RUNTIME -sSINGLE_FILE)

  file(GLOB binding_sources CONFIGURE_DEPENDS wasm/bindings/*.cpp)
  add_executable(core ${binding_sources})
  target_link_libraries(core featureboost)
  target_link_options(core PRIVATE -Os -fno-rtti -lembind -sMODULARIZE -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
                      -sENVIRONMENT=web,worker)

  # Pages embed the core, so code that does not loop over rows is built for size, and code that
  # spends its time in a few short loops is built for both.
  file(GLOB smallest core/base/wording.cpp core/options/*.cpp core/fit/*.cpp wasm/bindings/*.cpp
       core/model/validate.cpp core/model/inputs.cpp core/problem/problem.cpp
       core/problem/monotone.cpp core/explain/metrics.cpp core/explain/forest_summary.cpp
       core/explain/costs.cpp core/explain/dependence.cpp core/explain/movers.cpp
       core/explain/one_row.cpp core/explain/study.cpp core/explain/why.cpp
       core/linear/collinear.cpp core/linear/linear.cpp core/linear/separation.cpp
       core/table/distribution.cpp core/table/levels.cpp core/table/limits.cpp core/table/table.cpp
       core/table/csv/header.cpp core/table/csv/layout.cpp core/table/csv/options.cpp
       core/table/csv/reader.cpp core/table/csv/sample.cpp core/table/csv/typing.cpp)
  file(GLOB small core/base/*.cpp core/linear/*.cpp core/explain/*.cpp core/loss/queries.cpp
       core/problem/boost.cpp core/problem/sample.cpp core/problem/split.cpp
       core/problem/target.cpp core/table/csv/row_filter.cpp core/trees/planting.cpp
       core/trees/row_sampler.cpp core/trees/stagewise.cpp core/trees/grower.cpp
       core/trees/feature_set.cpp core/model/predict.cpp core/loss/loss.cpp
       core/table/spelling.cpp)
  list(FILTER small EXCLUDE REGEX "/(cholesky|gram|radix_sort|stretch|shap)\\.cpp$")
  if(EMSCRIPTEN_VERSION VERSION_LESS 4)
    set(to_clang -Xclang) # An older emcc would see these levels, and turn all inlining off.
  endif()
  set_source_files_properties(${small} PROPERTIES COMPILE_OPTIONS "${to_clang};-Os")
  set_source_files_properties(${smallest} PROPERTIES COMPILE_OPTIONS "${to_clang};-Oz")
endif()

option(FEATUREBOOST_FUZZ "Add a libFuzzer target for each file in tests/fuzz")
if(FEATUREBOOST_FUZZ)
  target_compile_options(featureboost PUBLIC -fsanitize=fuzzer-no-link)
  file(GLOB fuzz_sources CONFIGURE_DEPENDS tests/fuzz/*.cpp)
  foreach(source ${fuzz_sources})
    get_filename_component(name "${source}" NAME_WE)
    add_executable(fuzz_${name} "${source}")
    target_link_libraries(fuzz_${name} featureboost)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
