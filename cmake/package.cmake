# `cmake --install` and CPack. The build folder has the same layout, so it serves as a package too.
include(CMakePackageConfigHelpers)

set(package lib/cmake/reprise)
get_property(targets GLOBAL PROPERTY REPRISE_TARGETS)
add_custom_target(package_parts)
add_dependencies(package_parts ${targets} reprise)
install(TARGETS ${targets} reprise EXPORT reprise ARCHIVE DESTINATION lib RUNTIME DESTINATION bin)
get_property(carried GLOBAL PROPERTY REPRISE_CARRIED)
install(FILES ${carried} DESTINATION lib/reprise)
set_target_properties(reprise PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/reprise")
if(TARGET reprise-server)
  add_dependencies(package_parts reprise-server)
  install(TARGETS reprise-server RUNTIME DESTINATION bin)
endif()
install(EXPORT reprise NAMESPACE reprise:: DESTINATION ${package} FILE reprise-targets.cmake)
export(EXPORT reprise NAMESPACE reprise:: FILE ${package}/reprise-targets.cmake)
set(engine_source ${PROJECT_SOURCE_DIR})
configure_file(cmake/reprise-config.cmake.in ${package}/reprise-config.cmake @ONLY)
set(engine_source "\${CMAKE_CURRENT_LIST_DIR}/../../../share/reprise/source")
configure_file(cmake/reprise-config.cmake.in CMakeFiles/installed/reprise-config.cmake @ONLY)
write_basic_package_version_file(${package}/reprise-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/CMakeFiles/installed/reprise-config.cmake
              ${PROJECT_BINARY_DIR}/${package}/reprise-config-version.cmake DESTINATION ${package})

install(DIRECTORY include/reprise DESTINATION include)
install(DIRECTORY templates/minimal templates/party templates/platformer templates/third-person templates/topdown
        DESTINATION share/reprise/templates)
install(FILES LICENSE NOTICE.md README.md DESTINATION share/doc/reprise)
install(DIRECTORY docs examples DESTINATION share/doc/reprise)
# A game's site builds the engine again, with Emscripten.
install(DIRECTORY cmake include src DESTINATION share/reprise/source)
install(FILES CMakeLists.txt NOTICE.md DESTINATION share/reprise/source)

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/reprise)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/templates ${PROJECT_BINARY_DIR}/share/reprise/templates SYMBOLIC)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_NAME reprise)
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
