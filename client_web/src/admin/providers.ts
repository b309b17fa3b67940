/** Hosted providers' OpenAI-compatible addresses. Azure's is each customer's own. */
export const PROVIDERS: Record<string, string> = {
  OpenAI: "https://api.openai.com/v1",
  Anthropic: "https://api.anthropic.com/v1",
  "Google Gemini": "https://generativelanguage.googleapis.com/v1beta/openai",
  OpenRouter: "https://openrouter.ai/api/v1",
  Mistral: "https://api.mistral.ai/v1",
  DeepSeek: "https://api.deepseek.com/v1",
  "Azure OpenAI": "",
};

export const AZURE_EXAMPLE = "https://NAME.openai.azure.com/openai/v1";
export const HOSTED_SLOTS = 4;
