add_layer(core LIBRARIES embree meshoptimizer::meshoptimizer PkgConfig::stb PNG::PNG tinyobjloader)
target_compile_definitions(core PRIVATE SHADOWLAB_DATA_DIR="${PROJECT_SOURCE_DIR}" EMBREE_MAJOR=${embree_VERSION_MAJOR})

add_layer(shadow_map USES core)

# Each NAME.cpp here is a technique, and defines shadowlab::NAME::technique(). The registry is generated from the file
# names because a linker drops objects that register themselves from a static library.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
    get_filename_component(id "${source}" NAME_WE)
    string(APPEND DECLARATIONS "namespace ${id} { Technique technique(); }\n")
    string(APPEND ENTRIES "{\"${id}\", ${id}::technique}, ")
endforeach()
set(generated "${PROJECT_BINARY_DIR}/layers/techniques")
configure_file(registry.hpp.in "${generated}/techniques/registry.hpp")

add_library(techniques STATIC ${sources})
target_include_directories(techniques PUBLIC "${generated}")
target_link_libraries(techniques PUBLIC shadow_map)
target_precompile_headers(techniques REUSE_FROM common_headers)
