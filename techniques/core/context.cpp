#include "core/context.hpp"

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace shadowlab {

void Context::require_memory(size_t bytes) const {
    const size_t total = bytes * lights.size();
    if (total <= limits::pane_bytes) return;
    throw Error("{} would need {} of GPU memory, and a pane's budget is {}; lower the resolution", settings.spec(),
                format_bytes(total), format_bytes(limits::pane_bytes));
}

}  // namespace shadowlab
