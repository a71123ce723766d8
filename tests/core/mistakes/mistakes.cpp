// Mistakes that must not compile. After each number come the test's name and what the compiler must say.

#include <reprise/core.hpp>

using namespace reprise;

struct Health {
  float hp = 100;
};

template <class Member>
struct Holder {
  Member member;
};

void make_mistake(Game& game, World& world, Entity entity) {
  world.add(entity, Holder<i64>{});
  game.system("read", Stage::update, [](Query<const Health>) {});
#if MISTAKE == 1  // type_in_place_of_data: (expected primary-expression|does not refer to a value)
  world.spawn(Health);
#endif
#if MISTAKE == 2  // unknown_field: hpp
  world.spawn(Health{.hpp = 1});
#endif
#if MISTAKE == 3  // data_in_a_query: no matching
  (void)world.query<Health{}>();
#endif
#if MISTAKE == 4  // adding_a_parent: Spawn with ChildOf
  world.add(entity, Parent{});
#endif
#if MISTAKE == 5  // pointer_field: Store an Entity
  world.spawn(Holder<Health*>{});
#endif
#if MISTAKE == 6  // size_t_field: differ between platforms
  world.spawn(Holder<std::size_t>{});
#endif
#if MISTAKE == 7  // string_in_a_component: Use String<N> and List<T, N>
  world.spawn(Holder<std::string>{});
#endif
#if MISTAKE == 8  // system_with_state: Keep that in a resource
  game.system("count", Stage::fixed, [count = 0]() mutable { ++count; });
#endif
#if MISTAKE == 9  // loop_with_wrong_parameters: in the query's order
  world.query<const Health>().each([](Health&) {});
#endif
#if MISTAKE == 10  // writing_a_const_world: This world is const
  std::as_const(world).each([](Health&) {});
#endif
#if MISTAKE == 11  // writing_a_global_transform: Ask for it as const
  (void)world.query<GlobalTransform>();
#endif
#if MISTAKE == 12  // changed_outside_a_system: as a system's parameter
  (void)world.query<Changed<Health>>();
#endif
#if MISTAKE == 13  // private_members: public members and no constructor
  class Secret {
    int hidden_ = 0;
  };
  world.spawn(Secret{});
#endif
#if MISTAKE == 14  // word_for_an_enum: (convert|assigning to)
  enum class Mode : u8 { idle };
  world.get<Holder<Mode>>(entity).member = "fly";
#endif
#if MISTAKE == 15  // describing_a_missing_field: hpp
  [](Schema<Health>& schema) { schema.field(&Health::hpp); };
#endif
#if MISTAKE == 16  // base_class: Make the base a member
  struct Hardy : Health {};
  world.spawn(Hardy{});
#endif
#if MISTAKE == 17  // c_array: Use std::array
  world.spawn(Holder<float[3]>{});
#endif
#if MISTAKE == 18  // sine_of_a_double: ambiguous
  world.get<Health>(entity).hp = sin(world.time().now);
#endif
#if MISTAKE == 19  // writing_the_record: Take const Record
  game.system("edit", Stage::fixed, [](Record&) {});
#endif
#if MISTAKE == 20  // too_many_members: Group some of them
  struct FortyNine {
    u8 a1, a2, a3, a4, a5, a6, a7, b1, b2, b3, b4, b5, b6, b7, c1, c2, c3, c4, c5, c6, c7, d1, d2, d3, d4, d5, d6, d7;
    u8 e1, e2, e3, e4, e5, e6, e7, f1, f2, f3, f4, f5, f6, f7, g1, g2, g3, g4, g5, g6, g7;
  };
  world.spawn(FortyNine{});
#endif
}
