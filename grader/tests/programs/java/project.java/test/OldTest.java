import junit.framework.TestCase;

public class OldTest extends TestCase {}
