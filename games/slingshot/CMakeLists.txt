# slingshot_part(NAME libraries...) makes the library slingshot_NAME from src/NAME.
function(slingshot_part name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  add_library(slingshot_${name} STATIC ${sources})
  target_include_directories(slingshot_${name} PUBLIC src)
  target_link_libraries(slingshot_${name} PUBLIC ${ARGN})
endfunction()

slingshot_part(rules reprise::action reprise::import reprise::input reprise::physics2d reprise::render2d reprise::save)
slingshot_part(bot slingshot_rules)
slingshot_part(look slingshot_rules reprise::app reprise::audio reprise::camera reprise::feel reprise::screens)
# A few thousand shapes a frame take no time to list, but long to optimise.
target_compile_options(slingshot_look PRIVATE $<$<CONFIG:Release>:-O1>)

reprise_add_game(slingshot TITLE "Puffin Point" SOURCES LIBRARIES slingshot_bot slingshot_look)

if(TARGET slingshot-lab)
  target_compile_options(slingshot-lab PRIVATE $<$<CONFIG:Release>:-O1>)
  if(REPRISE_TESTS)
    add_subdirectory(tests)
  endif()
endif()
