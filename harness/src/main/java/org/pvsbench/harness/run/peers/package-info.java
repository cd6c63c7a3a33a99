/** Times whole processes side by side: pvsbench, JVM start included, and the games' vis compilers. */
@NullMarked
package org.pvsbench.harness.run.peers;

import org.jspecify.annotations.NullMarked;
