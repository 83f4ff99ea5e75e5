# `cmake --build build --target meshes` writes the OBJ and MTL files in this folder again.
file(GLOB sources CONFIGURE_DEPENDS maker/*.cpp)
add_executable(make_meshes ${sources})
target_link_libraries(make_meshes PRIVATE core)
target_precompile_headers(make_meshes REUSE_FROM common_headers)
add_custom_target(meshes COMMAND make_meshes "${CMAKE_CURRENT_SOURCE_DIR}")
