# The templates as games of this project, for ./dev play, ./dev web and the linter. Each folder's own CMakeLists.txt is
# for the copy that `reprise new` makes.
list(TRANSFORM reprise_modules REPLACE "reprise::" "" OUTPUT_VARIABLE modules)
list(REMOVE_ITEM modules lab lab3d online rollback simulate websocket)
if(TARGET reprise::controllers3d)
  reprise_add_game(third-person FOLDER third-person TITLE "New Game" NO_TEST MODULES ${modules})
endif()
list(FILTER modules EXCLUDE REGEX "3d$|animation")
foreach(name minimal platformer topdown)
  reprise_add_game(${name} FOLDER ${name} TITLE "New Game" NO_TEST MODULES ${modules})
endforeach()
reprise_add_game(party FOLDER party TITLE "New Game" NO_TEST MODULES ${modules} online)
