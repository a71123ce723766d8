find_path(REPRISE_SORA_DIR Sora-Regular.otf
          PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
          PATH_SUFFIXES opentype/sora sora OTF NO_CMAKE_FIND_ROOT_PATH)
if(NOT REPRISE_SORA_DIR)
  message(FATAL_ERROR "The typeface Sora is missing. Install it (fonts-sora on Debian), or set REPRISE_SORA_DIR to a "
                      "folder that holds Sora-Regular.otf and Sora-Bold.otf.")
endif()

reprise_module(draw PUBLIC reprise::content)
target_include_directories(reprise_draw SYSTEM PRIVATE ${REPRISE_STB_DIR})
reprise_embed(reprise_draw sora_regular ${REPRISE_SORA_DIR}/Sora-Regular.otf)
reprise_embed(reprise_draw sora_bold ${REPRISE_SORA_DIR}/Sora-Bold.otf)
