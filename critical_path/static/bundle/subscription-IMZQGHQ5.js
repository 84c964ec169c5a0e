//# allFunctionsCalledOnLoad
import{a as s,b as i,c as r,d as b,e as u,f as c,g as e}from"./chunk-HX5BCTYR.js";import"./chunk-DGO2DM6O.js";export{i as isSubscribed,s as obstacle,c as rebindSubscription,e as renewSubscription,r as subscribe,u as suspendSubscription,b as unsubscribe};
//# sourceMappingURL=subscription-IMZQGHQ5.js.map