// Holds, unsettled cash, journals, and closing an account.
export default {
  words: {},
  terms: {},
  messages: {},
};
