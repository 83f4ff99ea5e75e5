// The part of reading an OBJ file that needs to know nothing of what came before, and so can be shared among the cores.
#pragma once

#include <exception>
#include <glm/glm.hpp>
#include <vector>

#include "core/model/soup.hpp"
#include "core/model/statements.hpp"

namespace shadowlab {

/// The numbers in a run of statements.
struct ObjRun {
    /// A face or, with no corners, a statement that bears on the faces after it.
    struct Entry {
        size_t place = 0;
        int corner_count = 0;
        Soup::Corner listed;  ///< How many of each the run has listed so far.
    };

    std::vector<glm::dvec3> positions;
    std::vector<glm::vec3> colors;  ///< Up to the last position that has one; negative for those that have none.
    std::vector<glm::vec2> uvs;
    std::vector<glm::vec3> normals;
    std::vector<Soup::Corner> corners;  ///< As the file has them: from 1, or back from the end.
    std::vector<Entry> entries;
    std::exception_ptr failure;  ///< What cut it short. A fault in one of its entries would come first.
};

ObjRun parse_run(Statements statements);

}  // namespace shadowlab
