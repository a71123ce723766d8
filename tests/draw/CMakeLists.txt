reprise_tests(draw reprise::draw)
find_file(REPRISE_CYRILLIC_FONT DejaVuSans.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu TTF)
target_compile_definitions(draw-tests PRIVATE REPRISE_CYRILLIC_FONT="${REPRISE_CYRILLIC_FONT}")
