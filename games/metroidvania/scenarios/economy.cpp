// Rewards, shops, modules, quests, checkpoints and saves.

#include <reprise/content/storage.hpp>
#include <reprise/save.hpp>

#include "town.hpp"

namespace metroidvania {
namespace {

void with_terminals(Town& town) {
  town.home.checkpoints.push_back({"home.terminal", spot(60, 0), true, "stall"});
  town.next.checkpoints.push_back({"next.terminal", spot(0, 0), true});
}

Screen screen_in(const Play& play) { return play.world().resource<Flow>().screen; }

Script use_at(Play play, float x) {
  co_await walk_to(play, x);
  co_await play.press("melee");
}

std::string slot_text(const Play& play, std::string_view slot) {
  return play.drive.game().service<SavePlace>().storage->read("slot." + std::string(slot) + ".json").value_or("");
}

void add_rewards(Book& book) {
  add_in_town(
      book, "collectible_once", "A collectible gives its currency and its message once, and is gone for good.",
      [](Town& town) { town.home.collectibles = {{"purse", spot(-30, 0)}}; },
      [](Play play) -> Script {
        for (const Vec2 way : {left, left}) co_await leave_by(play, way);
        co_await walk_to(play, 0);
        play.check("currency", core_of(play).currency, exactly(50));
        play.check("the journal has it", core_of(play).journal_messages == std::vector<Id>{"note"});
      });

  add_in_town(
      book, "upgrades_and_abilities",
      "An upgrade raises health and energy by 20, and an ability follows from its event.",
      [](Town& town) { town.home.collectibles = {{"heart", spot(30, 0)}, {"thrusters", spot(60, 0)}}; },
      [](Play play) -> Script {
        play.check("she has no double jump", !progression_of(play.world()).allows(Skill::double_jump));
        co_await walk_to(play, 60);
        play.check("health", play.get<Combatant>().health, exactly(120));
        play.check("energy", play.energy(), exactly(120));
        co_await play.press("jump");
        co_await play.steps(4);
        co_await play.press("jump");
        play.check(Deed::double_jumped, 1);
      });

  add_in_town(
      book, "shop", "A terminal sells each thing once, to someone who can pay. The ordinary pause sells nothing.",
      [](Town& town) {
        with_terminals(town);
        town.run.core.currency = 70;
      },
      [](Play play) -> Script {
        for (const char* action : {"pause", "buy", "close"}) co_await pick(play, action);
        play.check("currency after the pause", core_of(play).currency, exactly(70));
        co_await use_at(play, 60);
        for (const int offer : {0, 0, 1}) co_await pick(play, "buy", offer);
        co_await pick(play, "close");
        play.check("currency", core_of(play).currency, exactly(30));
        play.check("she owns the first alone", play.world().resource<Run>().modules == std::vector<Id>{"edge"});
      });

  add_in_town(
      book, "modules", "Modules go on only within the capacity, and then have their effect.",
      [](Town& town) {
        town.run.modules = {"edge", "plate"};
        town.catalogue.archetypes[0].kind = EnemyKind::dummy;
        town.enemy("target", 22);
        town.home.collectibles = {{"rack", spot(50, 0)}};
        town.home.mechanisms = {{MechanismKind::hazard, span(100, 140, 0, 16)}};
      },
      [](Play play) -> Script {
        co_await pick(play, "pause");
        for (const int module : {0, 1}) co_await pick(play, "equip", module);
        co_await pick(play, "close");
        play.check("only one fits", core_of(play).equipped_modules == std::vector<Id>{"edge"});
        co_await play.press("melee");
        co_await play.until(Deed::hit);
        const Combatant& target = play.world().get<Combatant>(play.world().query<const Enemy>().first());
        play.check("a slash's damage", target.most_health - target.health, exactly(15));
        co_await walk_to(play, 50);
        co_await pick(play, "pause");
        co_await pick(play, "equip", 1);
        co_await pick(play, "close");
        co_await leave_by(play, right);
        play.check("a hazard's damage", play.damage(), exactly(7.5));
      });

  add_in_town(
      book, "side_quest",
      "A conversation stops the world and starts a quest. Its objectives are done in turn, and it pays.",
      [](Town& town) {
        town.home.characters = {{"ada", spot(40, 0)}};
        town.home.collectibles = {{"purse", spot(90, 0)}};
      },
      [](Play play) -> Script {
        const std::vector<QuestState>& quests = play.world().resource<Run>().quests;
        co_await use_at(play, 40);
        const u64 step = play.world().time().step;
        co_await pick(play, "onward");
        play.check("the world waits",
                   screen_in(play) == Screen::dialogue && play.world().time().step == step && quests.size() == 1);
        co_await pick(play, "onward");
        co_await walk_to(play, 90);
        play.check("the first is done", quests.size() == 2 && quests[1].done == 1 && !quests[1].completed);
        co_await use_at(play, 40);
        co_await pick(play, "onward");
        play.check("it is complete, and paid", quests[1].completed && core_of(play).health_upgrades == 1);
      });

  add_in_town(
      book, "ending_plays_on", "The last reward brings the ending, after which the run goes on.",
      [](Town& town) { town.home.collectibles = {{"signal", spot(40, 0)}}; },
      [](Play play) -> Script {
        play.steer(right);
        co_await play.until("the ending", [&] { return screen_in(play) == Screen::ending; });
        play.check("the main quest is complete", play.world().resource<Run>().quests[0].completed);
        co_await pick(play, "onward");
        co_await walk_to(play, 120);
      });
}

void add_runs(Book& book) {
  add_in_town(
      book, "death_costs_once",
      "A death costs a quarter of the currency, once, and leads to the last checkpoint, in whatever section.",
      [](Town& town) {
        town.run.core.currency = 80;
        town.home.checkpoints.push_back({"home.west", spot(-50, 0)});
        town.next.mechanisms = {{MechanismKind::hazard, span(0, 40, 0, 16)}};
      },
      [](Play play) -> Script {
        co_await leave_by(play, left);
        play.steer(right);
        co_await play.until(Deed::died);
        play.steer(neutral);
        co_await play.until(Deed::arrived);
        play.check("currency", core_of(play).currency, exactly(60));
        play.check("she is whole, at the checkpoint",
                   section_in(play) == "home" && abs(play.x() + 50) < 1 && play.damage() == 0);
      });

  add_in_town(book, "fast_travel",
              "A terminal takes the hero to another that she has used. The ordinary pause takes her nowhere.",
              with_terminals, [](Play play) -> Script {
                co_await use_at(play, 60);
                play.check("destinations", static_cast<double>(destinations(play.world()).size()), exactly(1));
                co_await pick(play, "close");
                co_await leave_by(play, left);
                for (const char* action : {"pause", "travel", "close"}) co_await pick(play, action);
                play.check("she hasn't moved", section_in(play) == "next");
                co_await use_at(play, 0);
                co_await pick(play, "travel", 0);
                play.check("she is at the first",
                           section_in(play) == "home" && abs(play.x() - 60) < 1 && screen_in(play) == Screen::play);
              });

  add_in_town(
      book, "manual_saves",
      "Only a terminal saves by hand, into the slot that was chosen, and the slot holds nothing transient.",
      [](Town& town) {
        with_terminals(town);
        town.home.collectibles = {{"thrusters", spot(30, 0)}};
      },
      [](Play play) -> Script {
        for (const char* action : {"pause", "save", "close"}) co_await pick(play, action);
        co_await use_at(play, 60);
        co_await pick(play, "save", 1);
        co_await pick(play, "close");
        const std::string text = slot_text(play, "manual-2");
        play.check("only the second is written",
                   slot_text(play, "manual-1").empty() && text.find("found_thrusters") != std::string::npos);
        for (const char* word : {"\"health\"", "velocity", "defeated", "double_jump", "aim_assist"}) {
          play.check(std::string("it has no ") + word, text.find(word) == std::string::npos);
        }
      })
      .saves = true;

  add_in_town(
      book, "autosaves_keep_their_order", "Of two autosaves in quick succession, the later is the one that is kept.",
      [](Town& town) {
        town.home.checkpoints = {{"home.start", spot(0, 0)}, {"home.one", spot(50, 0)}, {"home.two", spot(100, 0)}};
      },
      [](Play play) -> Script {
        co_await walk_to(play, 110);
        co_await play.seconds(2);
        play.check("the later is kept",
                   slot_text(play, auto_slot).find(R"("respawn": "home.two")") != std::string::npos);
      })
      .saves = true;

  add_in_town(
      book, "failed_load_rolls_back", "A run that doesn't fit the world, or has no room to arrive, changes nothing.",
      [](Town& town) {
        town.run.core.currency = 7;
        town.next.checkpoints = {{"next.walled", spot(0, 0)}};
        town.next.mechanisms = {{MechanismKind::gate, span(-20, 20, 0, 64), "never"}};
      },
      [](Play play) -> Script {
        co_await walk_to(play, 50);
        const std::string before = to_json(play.world().resource<Run>());
        std::vector<Run> runs(6, play.world().resource<Run>());
        runs[0].core.respawn = "nowhere";
        runs[1].core.respawn = "next.walled";
        runs[2].core.equipped_modules = {"edge"};
        runs[3].core.currency = -1;
        runs[4].core.collected = {"thrusters"};
        runs[5].quests = {};
        for (const Run& run : runs) {
          play.drive.send(LoadRun{run});
          co_await play.steps(2);
          play.check("the run is as it was", to_json(play.world().resource<Run>()) == before);
        }
        play.check(Deed::arrived, 0);
        play.drive.send(LoadRun{play.world().resource<Run>()});
        co_await play.until(Deed::arrived);
      });

  add_in_town(
      book, "checkpoint_heals_each_time",
      "Walking back to the checkpoint that she already has makes the hero whole again.",
      [](Town& town) { town.home.mechanisms = {{MechanismKind::hazard, span(100, 140, 0, 16)}}; },
      [](Play play) -> Script {
        co_await leave_by(play, right);
        play.check("damage", play.damage(), exactly(15));
        co_await walk_to(play, 0);
        play.check("damage", play.damage(), exactly(0));
      });

  add_in_town(
      book, "quitting_saves", "Leaving for the title keeps what was earned since the last checkpoint.",
      [](Town& town) { town.run.core.currency = 123; },
      [](Play play) -> Script {
        play.check("nothing is saved yet", slot_text(play, auto_slot).empty());
        for (const char* action : {"pause", "quit"}) co_await pick(play, action);
        play.check("it is saved", slot_text(play, auto_slot).find(R"("currency": 123)") != std::string::npos);
        play.drive.send(LoadRun{play.world().resource<Run>()});
      })
      .saves = true;
}

}  // namespace

void add_economy(Book& book) {
  add_rewards(book);
  add_runs(book);
}

}  // namespace metroidvania
