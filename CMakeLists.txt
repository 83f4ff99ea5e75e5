cmake_minimum_required(VERSION 3.22)
project(shadowlab VERSION 0.2.2 LANGUAGES C CXX)

option(SHADOWLAB_WERROR "Treat compiler warnings as errors" OFF)
option(SHADOWLAB_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(SHADOWLAB_FUZZ "Build the readers' fuzzer too, which needs clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(GNUInstallDirs)
include(third_party/libraries.cmake)

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -fno-math-errno
                    $<$<BOOL:${SHADOWLAB_WERROR}>:-Werror>)

if(SHADOWLAB_SANITIZE OR SHADOWLAB_FUZZ)
    add_compile_options(-g1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                        -D_GLIBCXX_ASSERTIONS $<$<BOOL:${SHADOWLAB_FUZZ}>:-fsanitize=fuzzer-no-link>)
    add_link_options(-fsanitize=address,undefined)
endif()

# Headers that nearly every file needs are compiled once.
file(CONFIGURE OUTPUT common_headers.cpp CONTENT "")
add_library(common_headers OBJECT "${PROJECT_BINARY_DIR}/common_headers.cpp")
target_link_libraries(common_headers PUBLIC glad third_party::glm fmt::fmt Threads::Threads)
target_precompile_headers(common_headers PRIVATE
    <algorithm> <any> <array> <chrono> <filesystem> <functional> <map> <memory> <optional> <span> <string> <variant>
    <vector> <fmt/format.h> <glad/gl.h> <glm/glm.hpp>)

# add_layer(FOLDER [USES layers...] [LIBRARIES private libraries...]) makes a library of a folder. Its headers are
# reached through an include directory of their own, so that including a layer which is not in USES does not compile.
function(add_layer folder)
    cmake_parse_arguments(ARG "" "" "USES;LIBRARIES" ${ARGN})
    get_filename_component(name "${folder}" NAME)
    set(headers "${PROJECT_BINARY_DIR}/layers/${name}")
    file(MAKE_DIRECTORY "${headers}")
    file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${folder}" "${headers}/${name}" SYMBOLIC)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC "${headers}")
    target_link_libraries(${name} PUBLIC common_headers ${ARG_USES} PRIVATE ${ARG_LIBRARIES})
    target_precompile_headers(${name} REUSE_FROM common_headers)
endfunction()

add_subdirectory(techniques)
add_subdirectory(app)
add_subdirectory(scenes)
include(app/platform/install.cmake)
enable_testing()
add_subdirectory(tests)
