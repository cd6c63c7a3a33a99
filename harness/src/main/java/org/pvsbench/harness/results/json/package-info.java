/** The one set-up of Jackson for all the JSON that the harness reads and writes. */
@NullMarked
package org.pvsbench.harness.results.json;

import org.jspecify.annotations.NullMarked;
