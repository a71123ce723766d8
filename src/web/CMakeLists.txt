if(NOT EMSCRIPTEN)
  return()
endif()

reprise_module(web PUBLIC reprise::content reprise::gl reprise::input)

# The page's scripts follow Emscripten's own in one file, with the one that starts the game last.
set(scripts devices gamepads requests sound storage page start)
list(TRANSFORM scripts REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/page/\\0.js")
set_property(TARGET reprise_web PROPERTY INTERFACE_LINK_DEPENDS ${scripts})
list(TRANSFORM scripts PREPEND --extern-post-js=)
target_link_options(reprise_web INTERFACE ${scripts} -lembind
  -sMODULARIZE -sEXPORT_NAME=startGame -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=arguments,wasmBinary,onAbort
  -sFILESYSTEM=0 -sTEXTDECODER=2 -sPOLYFILL=0 -sGL_TRACK_ERRORS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0 -sMALLOC=emmalloc
  # Alike functions, side by side, compress better. Sorting them needs their names.
  --emit-symbol-map -sBINARYEN_EXTRA_PASSES=--reorder-functions-by-name)
