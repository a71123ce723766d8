reprise_module(camera PUBLIC reprise::render2d)
