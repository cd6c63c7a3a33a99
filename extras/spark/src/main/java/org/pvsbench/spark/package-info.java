/** Runs a sweep's trials on Apache Spark. Planning, scoring and the results folder stay with the driver. */
@NullMarked
package org.pvsbench.spark;

import org.jspecify.annotations.NullMarked;
