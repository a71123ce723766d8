reprise_module(render3d PUBLIC reprise::draw3d reprise::render2d reprise::animation PRIVATE reprise::gl3d reprise::input)
