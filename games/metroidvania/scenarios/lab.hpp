#pragma once

#include "play.hpp"

namespace metroidvania {

using Staging = std::function<void(const Room&)>;
using Playing = std::function<Script(Play)>;

struct Book {
  /// In a bare Room, once the hero has settled. Each also holds the playtest's invariants in every frame, and accounts
  /// for every press.
  Scenario& add(std::string id, std::string claim, Staging staging, Playing playing);
  Scenario& add(std::string id, std::string claim, Playing playing) {
    return add(std::move(id), std::move(claim), [](const Room&) {}, std::move(playing));
  }

  std::vector<Scenario> scenarios;
};

void add_order(Book& book);
void add_body(Book& book);
void add_jumps(Book& book);
void add_dashes(Book& book);
void add_platforms(Book& book);
void add_strikes(Book& book);
void add_defence(Book& book);
void add_energy(Book& book);
void add_pressure(Book& book);
void add_targeting(Book& book);
void add_tether(Book& book);
void add_throws(Book& book);
void add_releases(Book& book);
void add_camera(Book& book);
void add_devices(Book& book);
void add_gyms(Book& book);
void add_foes(Book& book);
void add_bosses(Book& book);
void add_screens(Book& book);
void add_sections(Book& book);
void add_economy(Book& book);
void add_modules(Book& book);
void add_world(Book& book);

/// Latches on to what is straight ahead, and waits for the connection; and then pulls it in.
Script connect(Play play);
Script catch_foe(Play play);

const std::vector<Condition>& invariants();
Playtest playtest();
Inspection inspection();
/// Decodes every picture now, so that the gate's processes inherit them. They then never reload.
Program with_shared_art(Program whole);

}  // namespace metroidvania
