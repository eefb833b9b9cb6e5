// The families of elements that later games added. Each has a short file of its own, named below.
#pragma once

#include <optional>

#include "classic/frame.hpp"

namespace rockfall::classic {

// bubbles.cpp
void rise(Frame& frame, Spot at);
void blow_bubble(Frame& frame, Spot at);
// Where the bubble goes when a miner pushes it this way, if it can go anywhere.
std::optional<Spot> way_for_pushed_bubble(const Frame& frame, Spot at, Direction way);

// biters.cpp
void bite(Frame& frame, Spot at);
void change_biters_pace(State& state);

// falling_walls.cpp
void hang(Frame& frame, Spot at);
void plunge(Frame& frame, Spot at);

// chasers.cpp
void doze(Frame& frame, Spot at);
void chase(Frame& frame, Spot at);

// gravity.cpp. The first returns whether the switch worked.
bool throw_gravity_switch(Frame& frame);
void step_up_to_pot(Frame& frame, Spot at, Spot pot);
void stir(Frame& frame, Spot at);
void turn_gravity(Frame& frame);

// nitro.cpp
void fall_as_nitro(Frame& frame, Spot at);

// teleporters.cpp. The first says where a miner who walks this way into a teleporter comes out, and
// the second returns whether the miner jumped.
std::optional<Spot> landing_of_jump(const Board& board, Spot from, Direction way);
bool teleport(Frame& frame, Spot at);

// machines.cpp
void replicate(Frame& frame, Spot at);
void convey(Frame& frame, Spot at);

// rockets.cpp
void fire_rocket(Frame& frame, Spot at, Spot target);
void soar(Frame& frame, Spot at);

// hammers.cpp. The first returns whether the miner started.
bool start_hammering(Frame& frame, Spot at, Spot target);
void go_on_hammering(Frame& frame, Spot at);
void pound(Frame& frame, Spot at);
// Before the sweep.
void return_broken_walls(Frame& frame);

// ghosts.cpp
void haunt(Frame& frame, Spot at);
void conjure(Frame& frame, Spot at);

// cows.cpp
void graze(Frame& frame, Spot at);
void starve(Frame& frame, Spot at);

}  // namespace rockfall::classic
