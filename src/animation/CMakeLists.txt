reprise_module(animation PUBLIC reprise::core reprise::content)
