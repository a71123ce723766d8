reprise_module(gl PUBLIC reprise::draw)
target_include_directories(reprise_gl SYSTEM PRIVATE ${REPRISE_GLES_DIR})
reprise_embed(reprise_gl instance_vert instance.vert)
reprise_embed(reprise_gl instance_frag instance.frag)
