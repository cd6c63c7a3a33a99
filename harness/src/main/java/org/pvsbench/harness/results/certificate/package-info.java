/** Certificates, witnesses and holes as files. */
@NullMarked
package org.pvsbench.harness.results.certificate;

import org.jspecify.annotations.NullMarked;
