# metroidvania_part(NAME libraries...) makes the library metroidvania_NAME from src/NAME.
function(metroidvania_part name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  add_library(metroidvania_${name} STATIC ${sources})
  target_include_directories(metroidvania_${name} PUBLIC src)
  target_link_libraries(metroidvania_${name} PUBLIC ${ARGN})
endfunction()

metroidvania_part(rules reprise::action reprise::camera reprise::controllers reprise::feel reprise::import
  reprise::input reprise::save)
foreach(name movement combat grapple enemies run)
  reprise_embed(metroidvania_rules ${name}_tuning tuning/${name}.json)
endforeach()
metroidvania_part(bot metroidvania_rules reprise::app)
reprise_embed(metroidvania_bot route src/bot/route.txt)
metroidvania_part(look metroidvania_rules reprise::app reprise::audio reprise::screens)
# Its time goes to the engine's physics and drawing, so optimising harder only slows the build.
foreach(part rules bot look)
  target_compile_options(metroidvania_${part} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

reprise_add_game(metroidvania TITLE "Dead Air" SOURCES LIBRARIES metroidvania_bot metroidvania_look)

if(TARGET metroidvania-lab)
  target_compile_options(metroidvania-lab PRIVATE $<$<CONFIG:Release>:-Og>)

  file(GLOB finder CONFIGURE_DEPENDS route/finder/*.cpp)
  add_library(metroidvania_finder STATIC ${finder})
  target_include_directories(metroidvania_finder PUBLIC .)
  target_link_libraries(metroidvania_finder PUBLIC metroidvania_bot)
  target_compile_options(metroidvania_finder PRIVATE $<$<CONFIG:Release>:-O1>)
  target_link_libraries(metroidvania-lab PRIVATE metroidvania_finder)
  add_executable(metroidvania-route route/main.cpp)
  target_link_libraries(metroidvania-route PRIVATE metroidvania_finder reprise::desktop)

  file(GLOB art CONFIGURE_DEPENDS art/*.cpp)
  add_executable(metroidvania-art ${art})
  target_link_libraries(metroidvania-art PRIVATE reprise::desktop)
  target_compile_options(metroidvania-art PRIVATE $<$<CONFIG:Release>:-Og>)
  if(REPRISE_TESTS)
    add_subdirectory(tests)
  endif()
endif()
