reprise_embed(reprise_lab gate_page_style gate/page.css)
set_source_files_properties(gate/machine.cpp PROPERTIES COMPILE_DEFINITIONS REPRISE_BUILD_TYPE="$<CONFIG>")
