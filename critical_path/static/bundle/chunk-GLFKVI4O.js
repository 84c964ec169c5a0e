import{s as e,x as r}from"./chunk-Z36UXDWC.js";var f=t=>({waiting:async()=>(await e(t).all("receipts")).filter(i=>!i.refusedAt),deliver:r});export{f as a};
//# sourceMappingURL=chunk-GLFKVI4O.js.map
