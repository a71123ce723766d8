# The templates as games of this project, for ./dev play, ./dev web and the linter. Each folder's own CMakeLists.txt is
# for the copy that `reprise new` makes.
list(TRANSFORM reprise_modules REPLACE "reprise::" "" OUTPUT_VARIABLE modules)
list(REMOVE_ITEM modules lab simulate)
foreach(name minimal party platformer topdown)
  reprise_add_game(${name} FOLDER ${name} TITLE "New Game" NO_TEST MODULES ${modules})
endforeach()
