reprise_add_game(web_probe TITLE [[<b>"Tom" & 'Jerry' @js@</b>]] MODULES audio save)
