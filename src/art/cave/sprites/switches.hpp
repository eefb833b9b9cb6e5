// The later switches, each of which shows how it is set. Each takes a `figure_frame`.
#pragma once

#include "art/cave/sprites/palette.hpp"

namespace rockfall::art {

Image paint_gravity_switch(const Style& style, int frame);
Image paint_biter_switch(const Style& style, int frame);
Image paint_replicator_switch(const Style& style, int frame);
Image paint_belt_switch(const Style& style, int frame);
Image paint_belt_reverser(const Style& style, int frame);

}  // namespace rockfall::art
