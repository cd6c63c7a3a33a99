/** How faults in a user's files and words are reported, and how files are written whole. */
@NullMarked
package org.pvsbench.io;

import org.jspecify.annotations.NullMarked;
