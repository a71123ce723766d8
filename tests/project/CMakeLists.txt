# Rules about the project as a whole.
reprise_tests(project reprise::core)

set(simulation reprise_action reprise_animation reprise_bots reprise_core reprise_content reprise_controllers reprise_flow reprise_grid
  reprise_input reprise_melee reprise_net reprise_physics2d reprise_replay reprise_rollback reprise_room reprise_save)
if(TARGET reprise::physics3d)
  list(APPEND simulation reprise_controllers3d reprise_physics3d)
endif()
if(REPRISE_GAMES)
  list(APPEND simulation commander_rules dungeon_rules metroidvania_rules slingshot_rules tanks_code)
endif()
add_dependencies(project-tests ${simulation})
list(TRANSFORM simulation REPLACE "(.+)" "\"$<TARGET_FILE:\\1>\"")
list(JOIN simulation "," simulation)
target_compile_definitions(project-tests PRIVATE
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" NM="${CMAKE_NM}" SIMULATION_LIBRARIES=${simulation})
