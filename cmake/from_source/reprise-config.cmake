# What find_package(reprise) finds in a build for the browser, where the desktop's libraries are of no use.
if(NOT TARGET reprise::core)
  add_subdirectory(${CMAKE_CURRENT_LIST_DIR}/../.. ${CMAKE_BINARY_DIR}/reprise)
endif()
