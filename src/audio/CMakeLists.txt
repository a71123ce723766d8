reprise_module(audio PUBLIC reprise::content PRIVATE reprise::render2d)
