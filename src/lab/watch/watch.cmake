target_link_libraries(reprise_lab PRIVATE PkgConfig::imgui)
