// The walls and hollows that give each theme its shape.
#pragma once

#include <vector>

#include "generator/common/site.hpp"

namespace rockfall::generator {

using Patch = std::vector<Point>;

// Seams are places where diamonds would look natural, and heaps are the same for boulders. A cave
// fills as many as its difficulty allows.
struct Deposits {
  std::vector<Patch> seams;
  std::vector<Patch> heaps;
};

// Winding layers of rock, with seams that follow them.
Deposits carve_strata(Site& site);
// Brick rooms joined by doors, with treasure on their floors.
Deposits carve_vaults(Site& site);
// Staggered ledges over hollows, loaded with boulders or diamonds.
Deposits carve_shelves(Site& site);
// Round shells, cracked open, with diamonds inside.
Deposits carve_geodes(Site& site);
// Tall bays, each with stacks poised over an open shaft.
Deposits carve_shafts(Site& site);
// Six-sided chambers.
Deposits carve_honeycomb(Site& site);
// Long floors, one above another, with pillared halls.
Deposits carve_galleries(Site& site);
// Walls within walls, around a treasury.
Deposits carve_citadel(Site& site);

}  // namespace rockfall::generator
