import org.junit.jupiter.api.Test;

class SearchTest {
  @Test
  void plays() {}
}
