// What each element means to the search. Roles only steer it: the engine decides what really
// happens, so a wrong role can cost time but never give a wrong answer.
#pragma once

#include <cstdint>

#include "classic_solver/vocabulary.hpp"

namespace rockfall::classic_solver {

enum class Role : std::uint8_t {
  space,
  dirt,  // Anything that the miner clears and nothing more happens.
  diamond,
  pickup,  // The miner takes it by walking onto it.
  miner,
  coming_diamond,  // Falling, or forming in a blast.
  falling_boulder,
  smoke,      // Soon gone, or soon somewhere else.
  butterfly,  // Any fly whose blast leaves diamonds.
  firefly,    // Any other.
  boulder,
  box,
  locked_diamond,
  amoeba,
  sieve,  // Rocks pass down through it: a magic wall or slime.
  exit,
  wall,  // Only a blast removes it.
  steel,
  door,
  teleporter,
  device,  // Something may happen if the miner presses against it.
};
inline constexpr std::size_t role_count = static_cast<std::size_t>(Role::device) + 1;

// A set of roles, a bit for each.
using RoleSet = std::uint32_t;

template <typename... Members>
constexpr RoleSet set_of(Members... roles) {
  return ((RoleSet{1} << static_cast<unsigned>(roles)) | ...);
}

namespace roles {
inline constexpr RoleSet walkable = set_of(Role::space, Role::dirt, Role::diamond, Role::pickup);
inline constexpr RoleSet flies = set_of(Role::butterfly, Role::firefly);
inline constexpr RoleSet passing = set_of(Role::coming_diamond, Role::falling_boulder, Role::smoke);
inline constexpr RoleSet rocks = set_of(Role::boulder, Role::diamond);
// The miner may get past these by walking into them.
inline constexpr RoleSet gates = set_of(Role::door, Role::teleporter);
}  // namespace roles

class Roles {
 public:
  explicit Roles(const State& state);

  [[nodiscard]] Role of(Element element) const { return roles_[element]; }
  [[nodiscard]] bool is(Element element, RoleSet wanted) const {
    return (sets_[element] & wanted) != 0;
  }

 private:
  ByElement<Role> roles_;
  ByElement<RoleSet> sets_;
};

}  // namespace rockfall::classic_solver
