reprise_module(camera3d PUBLIC reprise::camera reprise::render3d)
