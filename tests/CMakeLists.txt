file(GLOB sources CONFIGURE_DEPENDS *.cpp support/*.cpp)
add_executable(shadowlab_tests ${sources})
target_link_libraries(shadowlab_tests PRIVATE cli ui doctest::doctest nlohmann_json::nlohmann_json)
target_include_directories(shadowlab_tests PRIVATE .)
target_precompile_headers(shadowlab_tests REUSE_FROM common_headers)
target_compile_options(shadowlab_tests PRIVATE -O1)  # The time goes in the libraries, so this only shortens the build.
add_dependencies(shadowlab_tests shadowlab)

# Each NAME_test.cpp runs as a process of its own.
file(GLOB suites RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS *_test.cpp)
foreach(suite IN LISTS suites)
    string(REPLACE "_test.cpp" "" name "${suite}")
    set(display "")
    if(name STREQUAL "window")
        set(display xvfb-run --auto-servernum "--server-args=-screen 0 1920x1200x24 -noreset")
    endif()
    add_test(NAME ${name} COMMAND ${display} $<TARGET_FILE:shadowlab_tests> "--source-file=*/${suite}")
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "SHADOWLAB_PROGRAM=$<TARGET_FILE:shadowlab>")
endforeach()
