include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
pkg_check_modules(gles REQUIRED IMPORTED_TARGET glesv2)

reprise_module(gl PUBLIC reprise::draw PRIVATE PkgConfig::gles)
reprise_embed(reprise_gl instance_vert instance.vert)
reprise_embed(reprise_gl instance_frag instance.frag)
