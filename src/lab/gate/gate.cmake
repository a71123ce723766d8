reprise_embed(reprise_lab gate_page_style gate/page.css)
set_source_files_properties(gate/machine.cpp PROPERTIES COMPILE_DEFINITIONS REPRISE_BUILD_TYPE="$<CONFIG>")
if(REPRISE_FUZZ)
  # That target is made later, in fuzz/, and it alone needs the lab.
  cmake_language(DEFER DIRECTORY ${PROJECT_SOURCE_DIR} CALL target_link_libraries fuzz-manifest PRIVATE reprise::lab)
endif()
