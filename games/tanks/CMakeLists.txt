reprise_add_game(tanks TITLE "Ricochet" MODULES audio feel flow_screens online)

if(TARGET tanks-lab)
  target_compile_options(tanks-lab PRIVATE $<$<CONFIG:Release>:-O1>)
  if(REPRISE_TESTS)
    add_subdirectory(tests)
  endif()
endif()
