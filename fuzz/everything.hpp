#pragma once

#include <reprise/core.hpp>

namespace reprise::fuzz {

enum class Mood : i8 { calm, angry, asleep = 7 };
struct Nothing {};
struct Part {
  u16 count = 2;
  String<5> name = "axle";
};

/// A field of every kind.
struct Everything {
  bool flag = true;
  i8 tiny = -3;
  u8 byte = 200;
  i16 small = -300;
  int ranged = 5;
  u32 whole = 70'000;
  i64 wide = -(1LL << 40);
  u64 widest = ~0ULL;
  float stepped = 0.5f;
  float real = 1.25f;
  double precise = 1e-3;
  Mood mood = Mood::asleep;
  Entity entity{3};
  Color color = "#4ee1ff";
  AssetId asset = "hero";
  Vec2 place{1, 2};
  IVec2 cell{3, 4};
  Quat turn = no_rotation;
  Random random{1};
  Nothing nothing;
  std::array<Part, 2> pair;
  List<Part, 3> parts{Part{}};
  std::string text = "café";
  std::vector<std::vector<int>> rows{{1, 2}, {}};
  Blob<u8> grid = Blob<u8>(3, 9);
};

inline void describe(Schema<Everything>& schema) {
  schema.field(&Everything::ranged).range(0, 10).replicated();
  schema.field(&Everything::stepped).range(-1, 1).step(0.01).replicated();
  schema.field(&Everything::place).step(0.25).saved();
}

}  // namespace reprise::fuzz
