import { testReadme } from "@lob-papers/testing/readme";

testReadme(import.meta.url);
