pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
target_link_libraries(reprise_lab PRIVATE PkgConfig::imgui)
