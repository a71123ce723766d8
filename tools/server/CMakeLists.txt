pkg_check_modules(server_libraries QUIET sqlite3 hiredis libcrypto)
if(NOT TARGET reprise::online OR NOT server_libraries_FOUND OR WIN32)
  message(STATUS "reprise-server is left out: it needs libwebsockets, SQLite, hiredis and OpenSSL.")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
add_library(reprise_server STATIC ${sources})
target_include_directories(reprise_server PUBLIC .. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(reprise_server PUBLIC reprise::online reprise::websocket Threads::Threads
                      PRIVATE reprise::desktop ${server_libraries_LINK_LIBRARIES})
target_include_directories(reprise_server SYSTEM PRIVATE ${server_libraries_INCLUDE_DIRS})

add_executable(reprise-server main.cpp)
target_link_libraries(reprise-server PRIVATE reprise_server reprise::desktop CLI11::CLI11)
target_compile_definitions(reprise-server PRIVATE REPRISE_VERSION="${PROJECT_VERSION}")
target_compile_options(reprise-server PRIVATE $<$<CONFIG:Release>:-O1>)
